"""Make, change and delete cohorts, as far as a person may."""

from collections.abc import Mapping
from itertools import count

from bedside_gateway.errors import Conflict, Forbidden, NotFound
from bedside_gateway.school import accounts, audit, sessions
from bedside_gateway.school.person import Person, chosen_cohort
from bedside_gateway.school.scope import Scope
from bedside_gateway.school.students import delete_interviews
from bedside_gateway.store import SHARED, Store
from bedside_gateway.store.cohorts import all_cohorts, cohort_called, has_interviews, read_cohort, save_cohort
from bedside_gateway.store.listing import read_under
from bedside_gateway.store.records import Cohort, Conversation

Settings = Mapping[str, object]  # Fields of a `Cohort`.

RECENT = 500  # Interviews searched for cohorts that a client named but nobody made.


async def visible_cohorts(store: Store, person: Person) -> list[Cohort]:
    return [cohort for cohort in await all_cohorts(store) if person.may_see(cohort.cohort)]


async def cohorts_in_use(scope: Scope) -> list[Cohort]:
    """With those that only recent interviews name."""
    recent = await read_under(scope.store, (await scope.numbers())[-RECENT:], Conversation)
    by_key = {head.cohort: Cohort(cohort=head.cohort) for head in recent.values() if head.cohort}
    by_key |= {cohort.cohort: cohort for cohort in await visible_cohorts(scope.store, scope.person)}
    return sorted(by_key.values(), key=lambda cohort: cohort.title.casefold())


async def named_cohort(store: Store, person: Person, name: str) -> Cohort:
    """One that only interviews name counts too, so that it can be renamed, closed or deleted."""
    if key := await chosen_cohort(store, person, name):
        if cohort := await read_cohort(store, key):
            return cohort
        if await has_interviews(store, key):
            return Cohort(cohort=key)
    raise NotFound(f"you have no cohort called '{name}'")


async def make_cohort(store: Store, person: Person, name: str, settings: Settings) -> Cohort:
    _check_manages(person)
    cohorts = await all_cohorts(store)
    if rival := cohort_called(cohorts, name):
        raise _name_taken(rival.title)
    key = await _free_key(store, name, {cohort.cohort for cohort in cohorts})
    # The new cohort takes in the interviews that already name it, which an educator has no right to.
    if person.cohorts is not None and await has_interviews(store, key):
        raise _name_taken(name)
    cohort = Cohort.model_validate({**settings, "cohort": key, "renamed": name if name != key else None})
    if not await store.write(SHARED, [cohort.change(SHARED)]):
        raise _name_taken(name)
    if person.cohorts is not None:
        await accounts.grant_cohort(store, person.id, key)
    return cohort


async def make_or_change(store: Store, person: Person, name: str, settings: Settings) -> Cohort:
    known = cohort_called(await all_cohorts(store), name)
    if known is None:
        return await make_cohort(store, person, name, settings)
    if not person.may_see(known.cohort):
        raise _name_taken(name)
    return await change_cohort(store, known, settings)


async def change_cohort(store: Store, cohort: Cohort, settings: Settings, name: str | None = None) -> Cohort:
    if name and name != cohort.title:
        cohorts = await all_cohorts(store)
        if rival := cohort_called([other for other in cohorts if other.cohort != cohort.cohort], name):
            raise _name_taken(rival.title)
        is_a_key = name == cohort.cohort or any(other.cohort == name for other in cohorts)
        if not is_a_key and await has_interviews(store, name):  # No name would lead to those interviews any more.
            raise _name_taken(name)
        settings = {**settings, "renamed": name}
    changed = cohort.model_copy(update=settings)
    await save_cohort(store, changed)
    return changed


async def delete_cohort(store: Store, person: Person, cohort: Cohort, *, interviews: bool) -> int:
    """Returns how many interviews went with it. The cohort's own record goes last, so a failure can be repeated."""
    _check_manages(person)
    scope = Scope(store, person, cohort.cohort)
    deleted = await delete_interviews(scope, await scope.numbers(), "a cohort's interviews") if interviews else 0
    await audit.record(store, person, "deleted", "a cohort", cohort=cohort.cohort)
    # Otherwise its educators could read a later cohort that has the same name.
    await accounts.revoke_cohort(store, cohort.cohort)
    await sessions.end_for_cohort(store, cohort.cohort)
    await store.remove(SHARED, cohort.name, list(cohort.indexes(SHARED)))
    return deleted


async def _free_key(store: Store, name: str, taken: set[str]) -> str:
    """The name, unless a cohort that was renamed since still has that as its key."""
    if name not in taken:
        return name
    others = (f"{name} ({number})" for number in count(2))
    while (key := next(others)) in taken or await has_interviews(store, key):
        pass
    return key


def _check_manages(person: Person) -> None:
    if not person.manages_cohorts:
        raise Forbidden("you came from your course, so you cannot make or delete a cohort: ask an administrator")


def _name_taken(name: str) -> Conflict:
    return Conflict(f"there is already a cohort called '{name}': choose another name")
