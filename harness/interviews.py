"""Long interviews, made without asking every question."""

from bedside_gateway.interview import conversations
from bedside_gateway.store import Store


async def lengthen(store: Store, num: int, turns: int) -> None:
    """Repeat a conversation's only turn until it has this many."""
    loaded = await conversations.load(store, num)
    first = await conversations.read_turn(store, loaded, 1)
    copies = [first.model_copy(update={"query_num": query_num}).change(num) for query_num in range(2, turns + 1)]
    state = loaded.state.model_copy(update={"query_count": turns}).change(num, loaded.stored_state)
    assert await store.write(num, [*copies, state])
