import io
import zipfile

import docx
import pytest

from bedside.authoring.check import check_case
from bedside.authoring.spreadsheet import import_case
from bedside_gateway.studio.limits import MAX_PICTURE, MAX_UNPACKED, MAX_UPLOAD
from harness.api import Api, refusal
from tests.support.browser import MARKUP
from tests.support.commands import run_command
from tests.support.studio import API, Studio, zipped

PNG = b"\x89PNG\r\n\x1a\n" + bytes(range(256)) * 1000  # Larger than any other route's body may be.
AWKWARD = f"=SUM(A1): yes # no {MARKUP.replace('{{7*7}}', '')} 痛み"


def without_ids(content):
    return {section: list(rows.values()) for section, rows in content.items() if rows}


async def test_a_download_suits_the_command_line_and_uploads_as_it_was(studio, knee, tmp_path):
    await knee.post("edits/", action="accept", section="replies")
    await knee.add("facts", "a", name="fever", says=AWKWARD)
    picture = (await knee.send_file("pictures/", PNG)).json()["path"]
    await knee.add("tests", "b", name="Chest X-ray", result="A shadow.", picture=picture, picture_alt="A shadow")
    await knee.post("mends/", action="keep", question="Where is it?", name="where is the pain")
    content = without_ids((await knee.get())["content"])

    folder = (await knee.fetch("download")).content
    zipfile.ZipFile(io.BytesIO(folder)).extractall(tmp_path)
    assert check_case(tmp_path / "knee_pain").errors == ()
    again = await studio.upload(folder)
    uploaded = without_ids((await again.get())["content"])
    assert all(uploaded[section] == content[section] for section in ("facts", "tests", "rubric", "kept_tests"))
    assert (await again.fetch("picture", path=picture)).content == PNG

    await knee.publish()
    workbook = tmp_path / "knee.xlsx"
    workbook.write_bytes((await studio.fetch("cases/knee_pain/download", format="xlsx")).content)
    assert import_case(workbook, None).report.errors == ()
    again = await studio.upload(workbook.read_bytes(), case="knee_pain")
    assert (await again.get("check/"))["changes"] == []
    assert [each["is_unpublished"] for each in await studio.get("drafts/") if each["case"]] == [False]
    assert (await again.fetch("picture", path=picture)).content == PNG


async def test_an_export_carries_a_draft_and_its_picture(knee, new_api, redis_url, tmp_path):
    picture = (await knee.send_file("pictures/", PNG)).json()["path"]
    exported = await run_command("export", "--data", tmp_path / "data")
    await run_command("import", "-", "--redis-url", redis_url, stdin=exported.stdout)
    moved = Studio(await new_api(redis_url=redis_url))
    [summary] = await moved.get("drafts/")
    assert await moved.draft(summary["id"]).get() == await knee.get()
    assert (await moved.draft(summary["id"]).fetch("picture", path=picture)).content == PNG


async def test_a_spreadsheet_saved_as_text_is_not_taken_for_a_vignette(studio, tmp_path):
    await run_command("case", "new", tmp_path / "knee", "--complaint", "knee pain")
    await run_command("case", "export", tmp_path / "knee", "--format", "csv", "--out", tmp_path / "knee.csv")
    text = (tmp_path / "knee.csv").read_text("utf-8-sig")
    for data in (text.encode(), f"sep=,\r\n{text}".encode(), text.encode("utf-16")):
        _, reply = await (await studio.upload(data)).row("replies", "where is the pain")
        assert reply["replies"] == ["It's in my knee."] and "status" not in reply


async def test_a_vignette_gives_the_same_facts_however_it_was_saved(studio, vignette):
    text, document, word = vignette.decode().replace("\n", " "), docx.Document(), io.BytesIO()
    document.add_paragraph(text)
    document.save(word)
    files = (text.encode(), text.encode("utf-8-sig"), text.encode("utf-16"), text.encode("cp1252"), word.getvalue())
    first, *others = [without_ids((await (await studio.upload(each)).get())["content"]) for each in files]
    assert len(first["facts"]) > 10 and others == [first] * 4


@pytest.mark.parametrize(
    ("data", "status", "cause"),
    [
        (lambda: b"", 422, "no text"),
        (lambda: b"%PDF-1.7\n\0\1\2", 422, "PDF"),
        (lambda: b"a" * (MAX_UPLOAD + 1), 413, "the file is over 10 MiB"),
        (lambda: zipped({"a/case.yaml": bytes(MAX_UNPACKED + 1)}), 413, "larger than 40 MiB when unpacked"),
        (lambda: zipped({f"{n}.yaml": b"" for n in range(501)}), 413, "more than 500 files"),
        (lambda: zipped({"case.yaml": b"", "../other.yaml": b""}), 422, "leads out of the case's folder"),
        (lambda: zipped({"case.yaml": b"", "/other.yaml": b""}), 422, "leads out of the case's folder"),
        (lambda: zipped({"notes.txt": b""}), 422, "must hold one case.yaml"),
        (lambda: zipped({"case.yaml": b"title: A"})[:-9], 422, "damaged"),
        (lambda: zipped({"case.yaml": b"title: [A"}), 422, "upload it again: case.yaml:"),
    ],
)
async def test_a_bad_upload_is_refused_with_its_cause_and_leaves_nothing(studio, data, status, cause):
    refused, detail = refusal(await studio.send_file("uploads/", data()))
    assert refused == status and cause in detail and "bedside-" not in detail
    assert await studio.get("drafts/") == []


async def test_a_picture_is_small_and_no_script(knee):
    assert refusal(await knee.send_file("pictures/", b"<svg onload='alert(1)'/>"))[0] == 422
    assert refusal(await knee.send_file("pictures/", PNG + bytes(MAX_PICTURE))) == (413, "the file is over 2 MiB")
    assert refusal(await knee.fetch("picture", path="../../case.png"))[0] == 404


async def test_an_upload_reaches_the_worker_whole_and_only_within_its_limit(stack):
    async def pieces(count):
        for _ in range(count):
            yield bytes(2**20)

    async with Api(base_url=stack.url) as api:
        draft = await Studio(api).begin(begin_from="sketch")
        picture = (await draft.send_file("pictures/", PNG)).json()["path"]
        assert (await draft.fetch("picture", path=picture)).content == PNG
        assert refusal(await draft.send_file("pictures/", pieces(3))) == (413, "the file is over 2 MiB")
        assert refusal(await api.post(f"{API}uploads/", content=PNG))[0] == 401
        assert (await api.delete(f"{API}{draft.path}", headers=draft.headers)).status_code == 200
        assert refusal(await draft.fetch())[0] == 404
