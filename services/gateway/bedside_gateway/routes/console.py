"""The pages of the educator's console. Each shows what a JSON route under `/admin/api/` gives."""

from fastapi import APIRouter, Depends, Request, Response

from bedside_gateway import cohorts, conversations, reports
from bedside_gateway.console.figures import cohort_figures
from bedside_gateway.console.interviews import interview_detail, interview_numbers, interview_page
from bedside_gateway.http.messages import gateway_of
from bedside_gateway.listing import read_under
from bedside_gateway.records import Cohort, Conversation
from bedside_gateway.review.grouping import unanswered_groups
from bedside_gateway.review.queue import Source, review_queue
from bedside_gateway.routes.admin import PageNumber, cohort_view
from bedside_gateway.routes.reports import pdf_response
from bedside_gateway.routes.sign_in import csrf_token, require_admin
from bedside_gateway.study.results import study_results
from bedside_gateway.study.sample import blind_sample
from bedside_gateway.study.tables import study_tables
from bedside_gateway.web.pages import PageRoute, render

router = APIRouter(
    prefix="/admin", include_in_schema=False, route_class=PageRoute, dependencies=[Depends(require_admin)]
)

RECENT = 500  # Interviews searched for cohorts that a client named but nobody made here.


@router.get("/")
async def interviews(request: Request, cohort: str = "", page: PageNumber = 1) -> Response:
    store = gateway_of(request).store
    known = await cohorts.find_cohort(store, cohort) if cohort else None
    return _page(
        request,
        "interviews",
        cohort=cohort_view(request, known or Cohort(cohort=cohort)) if cohort else None,
        figures=await cohort_figures(store, cohort) if page == 1 else [],
        listing=await interview_page(store, cohort, page),
    )


@router.get("/cohorts/")
async def list_cohorts(request: Request) -> Response:
    store = gateway_of(request).store
    recent = await read_under(store, (await interview_numbers(store, None))[-RECENT:], Conversation)
    named = {head.cohort: Cohort(cohort=head.cohort) for head in recent.values() if head.cohort}
    named |= {cohort.cohort: cohort for cohort in await cohorts.all_cohorts(store)}
    rows = [
        (cohort_view(request, named[name]), len(await interview_numbers(store, name)))
        for name in sorted(named, key=str.casefold)
    ]
    return _page(request, "cohorts", rows=rows)


@router.get("/interviews/{num}/")
async def interview(request: Request, num: int) -> Response:
    return _page(request, "interview", detail=await interview_detail(gateway_of(request).store, num))


@router.get("/interviews/{num}/report.pdf")
async def report(request: Request, num: int) -> Response:
    store = gateway_of(request).store
    return await pdf_response(num, await reports.read_finish(store, await conversations.load(store, num)))


@router.get("/review/")
async def review(request: Request, case: str = "", source: Source = "students") -> Response:
    gateway = gateway_of(request)
    chosen = gateway.pick_case(case)
    return _page(request, "review", case=chosen, source=source, queue=await review_queue(gateway.store, chosen, source))


@router.get("/unanswered/")
async def unanswered(request: Request, case: str = "") -> Response:
    gateway = gateway_of(request)
    chosen = gateway.pick_case(case)
    return _page(request, "unanswered", case=chosen, groups=await unanswered_groups(gateway.store, chosen))


@router.get("/study/")
async def study(request: Request, cohort: str = "") -> Response:
    gateway = gateway_of(request)
    results = await study_results(gateway.store, cohort)
    return _page(
        request,
        "study",
        cohort=cohort,
        cohorts=[known.cohort for known in await cohorts.all_cohorts(gateway.store)],
        running=gateway.settings.study,
        tables=study_tables(results) if results.summary["overall"].conversations else [],
    )


@router.get("/sample/")
async def sample(request: Request, cohort: str = "") -> Response:
    return _page(request, "sample", cohort=cohort, sample=await blind_sample(gateway_of(request), cohort))


def _page(request: Request, name: str, **context: object) -> Response:
    shared = {"here": name, "csrf": csrf_token(request), "cases": gateway_of(request).cases}
    return render(f"console/{name}.html", 200, **shared, **context)
