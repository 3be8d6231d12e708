"""Cohorts, and who may begin an interview in one."""

import hmac

from bedside_gateway.errors import Forbidden
from bedside_gateway.gateway import Gateway
from bedside_gateway.listing import listed, read_each
from bedside_gateway.records import Cohort, digest
from bedside_gateway.records.indexes import COHORTS
from bedside_gateway.store import SHARED, Store


async def find_cohort(store: Store, name: str) -> Cohort | None:
    [body] = await store.read(SHARED, [Cohort.name_of(name)])
    return Cohort.decode(body) if body else None


async def all_cohorts(store: Store) -> list[Cohort]:
    cohorts = await read_each(store, await listed(store, COHORTS), Cohort)
    return sorted(cohorts.values(), key=lambda cohort: cohort.cohort.casefold())


async def save_cohort(store: Store, cohort: Cohort) -> None:
    while True:
        [old] = await store.read(SHARED, [cohort.name])
        if await store.write(SHARED, [cohort.change(SHARED, old)]):
            return


async def admit(gateway: Gateway, name: str | None, code: str | None) -> None:
    """Codes are read out in lecture halls, so their case does not matter."""
    cohort = await find_cohort(gateway.store, name) if name else None
    if cohort is None and gateway.settings.require_cohort:
        raise Forbidden("cohort: use the link, or give the cohort's name, that your educator handed out")
    if cohort and cohort.access_code:
        offered, wanted = (digest(text.casefold()) for text in (code or "", cohort.access_code))
        if not hmac.compare_digest(offered, wanted):
            cause = "that is not the code of this cohort" if code else "this cohort needs one"
            raise Forbidden(f"access_code: {cause}")
