import pytest

from bedside.errors import BedsideError
from bedside.settings import BackEndSettings, read_settings
from scripts import settings_page


def test_the_settings_page_is_current():
    assert settings_page.PAGE.read_text() == settings_page.render(), "run: python -m scripts.settings_page"


def test_a_list_has_commas_and_an_empty_value_is_unset(monkeypatch):
    monkeypatch.setenv("BEDSIDE_CASES", " a, b/c ,")
    monkeypatch.setenv("BEDSIDE_METRICS_PORT", "")
    settings = read_settings(BackEndSettings)
    assert (settings.cases, settings.metrics_port) == (("a", "b/c"), None)


def test_a_bad_value_names_its_variable(monkeypatch):
    monkeypatch.setenv("BEDSIDE_PORT", "tcp://10.0.0.1:80")
    with pytest.raises(BedsideError, match=r"^BEDSIDE_PORT: Input should be a valid integer"):
        read_settings(BackEndSettings)
