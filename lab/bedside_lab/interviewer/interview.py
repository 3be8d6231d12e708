"""An interview as it runs: the model speaks, the patient answers, and the model reads the last three turns."""

from dataclasses import dataclass, field

from bedside_lab.interviewer.dialogues import Context, Turn, doctor_turn
from bedside_lab.interviewer.tree import END, Tree


@dataclass
class Interview:
    tree: Tree
    asked: list[Turn] = field(default_factory=list)
    answers: list[str] = field(default_factory=list)

    def __post_init__(self) -> None:
        self.asked.append(doctor_turn(self.tree, self.tree.first))

    @property
    def states(self) -> list[str]:
        return [turn.states[0] for turn in self.asked]

    @property
    def lost(self) -> bool:
        """As in the paper, a model that comes back to a question stops."""
        *earlier, last = self.states
        return last in earlier

    @property
    def over(self) -> bool:
        return self.lost or self.states[-1] == END

    def add_answer(self, answer: str) -> Context:
        """What the model reads to make the next turn, which the caller appends to `asked`."""
        context = Context(Turn(self.answers[-1] if self.answers else ""), self.asked[-1], Turn(answer))
        self.answers.append(answer)
        return context
