"""Educators' routes for the review queue and for a study."""

from typing import Annotated, Literal

from fastapi import APIRouter, Depends, Query, Request
from pydantic import BaseModel, Field

from bedside_gateway.http.messages import gateway_of, read_body
from bedside_gateway.http.openapi import documented
from bedside_gateway.review.grouping import Group, unanswered_groups
from bedside_gateway.review.labels import label_question
from bedside_gateway.review.queue import Queue, Source, review_queue
from bedside_gateway.routes.admin import READS, CohortName
from bedside_gateway.routes.sign_in import Done, require_admin
from bedside_gateway.study.results import StudyResults, study_results
from bedside_gateway.study.sample import BlindSample, blind_sample, give_verdict

router = APIRouter(prefix="/admin/api", tags=["Review"], dependencies=[Depends(require_admin)])

CaseId = Annotated[str, Query(description="Default: the first case.", examples=["back_pain"])]


class NewLabel(BaseModel):
    num: int = Field(strict=True)
    query_num: int = Field(strict=True)
    label: str = Field(max_length=200, description="A question of the case, or `no answer`.", examples=["no answer"])


class Labelled(BaseModel):
    status: Literal["ok"]
    labelled: int = Field(description="The question and its duplicates.")


class Groups(BaseModel):
    groups: list[Group]


_WRITES = documented(401, 403, 404, 422, 503, body=NewLabel, security="admin")


@router.get("/review/", **READS)
async def show_queue(request: Request, case: CaseId = "", source: Source = "students") -> Queue:
    """The next 20 questions to label."""
    gateway = gateway_of(request)
    return await review_queue(gateway.store, gateway.pick_case(case), source)


@router.post("/review/", **_WRITES)
async def give_label(request: Request) -> Labelled:
    """Label a question and its duplicates. A later label replaces it."""
    body = await read_body(request, NewLabel)
    return Labelled(
        status="ok", labelled=await label_question(gateway_of(request), body.num, body.query_num, body.label)
    )


@router.get("/unanswered/", **READS)
async def show_unanswered(request: Request, case: CaseId = "") -> Groups:
    """The latest 2,000 unanswered questions, grouped by meaning."""
    gateway = gateway_of(request)
    return Groups(groups=await unanswered_groups(gateway.store, gateway.pick_case(case)))


@router.get("/study/", **READS)
async def show_study(request: Request, cohort: CohortName = "", case: str = "") -> StudyResults:
    """What `bedside study --json` prints."""
    return await study_results(gateway_of(request).store, cohort, case or None)


@router.get("/sample/", **READS)
async def show_sample(request: Request, cohort: CohortName = "") -> BlindSample:
    """The next 20 turns of the study's random sample."""
    return await blind_sample(gateway_of(request), cohort)


@router.post("/sample/", **_WRITES)
async def label_sample(request: Request) -> Done:
    """Label a turn that `GET` gave. These labels, and no others, give a study its accuracy."""
    body = await read_body(request, NewLabel)
    await give_verdict(gateway_of(request), body.num, body.query_num, body.label)
    return Done(status="ok")
