"""A course of an LMS is a cohort."""

from bedside_gateway.interview.access_codes import new_access_code
from bedside_gateway.lti.claims import Titled
from bedside_gateway.store import SHARED, Store
from bedside_gateway.store.cohorts import all_cohorts, fold_name, has_interviews
from bedside_gateway.store.records import Cohort

_LONGEST_TITLE = 190  # With room for a number after it.


async def course_cohort(store: Store, course_key: str, course: Titled) -> Cohort:
    """Made at the course's first launch, and named after it.

    It never joins a cohort that has that name already, whose students its instructors would then see: it becomes
    "Year 2 (2)". It has an access code, so that nobody enters it by typing its name.
    """
    given = course.title or course.label or ""
    title = " ".join(given.split())[:_LONGEST_TITLE] or "Untitled course"
    count = 1
    while True:
        cohorts = await all_cohorts(store)
        if own := next((cohort for cohort in cohorts if cohort.course == course_key), None):
            return own
        name = title if count == 1 else f"{title} ({count})"
        taken = {fold_name(text) for cohort in cohorts for text in (cohort.cohort, cohort.title)}
        if fold_name(name) in taken or await has_interviews(store, name):
            count += 1
            continue
        made = Cohort(cohort=name, access_code=new_access_code(), course=course_key)
        if await store.write(SHARED, [made.change(SHARED)]):
            return made
