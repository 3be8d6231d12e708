from harness.processes import bedside, free_port


def test_an_interview_in_the_terminal(stack, shipped):
    case = shipped["back_pain"]
    typed = f"Where is the pain?\n\n{'a' * 2001}\nDo you smoke?\n/quit\nDo you drink?\n"
    result = bedside("chat", "--url", stack.address, "--labels", stdin=typed)
    assert result.returncode == 0
    assert result.stdout.splitlines()[1:] == [
        f"Patient: {case.about.greeting}",
        f"Patient: {case.questions['where is the pain'].replies[0]}",
        "  [where is the pain]",
        f"Patient: {case.questions['do you smoke'].replies[0]}",
        "  [do you smoke]",
    ]
    assert result.stderr == "error: query: String should have at most 2000 characters\n"


def test_an_unknown_case_lists_the_known_ones(stack):
    result = bedside("chat", "--url", stack.url, "--case", "nobody")
    [line] = result.stderr.splitlines()
    assert result.returncode == 1 and "'nobody'" in line and "back_pain" in line


def test_no_gateway_gets_one_line():
    result = bedside("chat", "--url", f"http://127.0.0.1:{free_port()}")
    [line] = result.stderr.splitlines()
    assert result.returncode == 1 and line.endswith("is `bedside up` running?")


def test_finishing_gives_the_score_and_what_was_missed(stack):
    def last_lines(typed):
        return bedside("chat", "--url", stack.url, stdin=f"{typed}/finish\n").stdout.splitlines()

    silent, asked = last_lines(""), last_lines("Where is the pain?\nWhen did the pain start?\n")
    assert silent[-1] == "Score: 0%" != asked[-1]
    assert silent[-2].startswith("Missed in ")
