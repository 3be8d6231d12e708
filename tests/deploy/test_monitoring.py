"""The dashboard and the alerts, against a real Prometheus that scrapes the running services."""

import json
import math
import re

import httpx
import pytest
import yaml

from harness.processes import Process, free_port, wait_until
from tests.deploy.manifests import MONITORING, program, run
from tests.deploy.students import Students

PANELS = [
    panel
    for panel in json.loads((MONITORING / "grafana" / "dashboard.json").read_text())["panels"]
    if panel["type"] != "row"
]
ALERTS = yaml.safe_load((MONITORING / "alerts.yaml").read_text())["groups"][0]["rules"]


class Prometheus(Process):
    def query(self, expression: str) -> list[dict]:
        url = f"http://{self.address}/api/v1/query"
        answer = httpx.get(url, params={"query": expression}, verify=False, trust_env=False, timeout=30)
        assert answer.is_success, answer.text
        return answer.json()["data"]["result"]

    def _ready(self) -> bool:
        return "Server is ready to receive web requests" in self.output


@pytest.fixture(scope="module")
def prometheus(pods, tmp_path_factory):
    """On the configuration of deploy/compose.yaml, but quicker, and told the pods that DNS would have listed."""
    folder, port = tmp_path_factory.mktemp("prometheus"), free_port()
    config = yaml.safe_load((MONITORING / "prometheus.yaml").read_text())
    config["global"] = {"scrape_interval": "1s"}
    config["rule_files"] = [str(MONITORING / name) for name in config["rule_files"]]
    [job] = config["scrape_configs"]
    job["static_configs"] = [
        {"targets": [pods[name].metrics_address], "labels": {"__meta_dns_name": name}}
        for name in job.pop("dns_sd_configs")[0]["names"]
    ]
    (folder / "prometheus.yaml").write_text(yaml.safe_dump(config))
    flags = {
        "config.file": folder / "prometheus.yaml",
        "storage.tsdb.path": folder,
        "web.listen-address": f"127.0.0.1:{port}",
    }
    command = [program("prometheus"), *(f"--{flag}={value}" for flag, value in flags.items())]
    with Prometheus(command, port, folder / "prometheus.log") as server:
        server.wait_ready()
        with Students(pods["gateway"]) as students:
            busy = "increase(bedside_batch_size_count[5m]) > 3 or increase(bedside_no_answer_total[5m]) > 3"
            wait_until(lambda: len(server.query("up == 1")) == 4, "every service to be scraped")
            wait_until(lambda: students.take(8) and len(server.query(busy)) == 4, "every service to be seen at work")
        yield server


@pytest.mark.parametrize("panel", PANELS, ids=lambda panel: panel["title"])
def test_every_query_of_a_panel_returns_numbers(prometheus, panel):
    assert panel["targets"]
    for target in panel["targets"]:
        series = prometheus.query(target["expr"].replace("$__rate_interval", "5m"))
        assert series, target["expr"]
        for one in series:
            assert math.isfinite(float(one["value"][1])), target["expr"]
            assert set(re.findall(r"{{(\w+)}}", target["legendFormat"])) <= one["metric"].keys()


@pytest.mark.parametrize("alert", ALERTS, ids=lambda alert: alert["alert"])
def test_alerts_read_series_that_exist(prometheus, alert):
    """promtool's tests invent their series, so they would not notice a metric or a label that was renamed."""
    selectors = re.findall(r"\b(?:up\b|(?:bedside|process)_\w+)(?:{[^}]*})?", alert["expr"])
    assert selectors
    for selector in selectors:
        assert prometheus.query(re.sub(r'status=~?"5[^"]*"', 'status=~"2.."', selector)), selector


def test_no_service_is_taken_for_down(prometheus):
    [expression] = [alert["expr"] for alert in ALERTS if alert["alert"] == "BedsideServiceDown"]
    assert prometheus.query(expression) == []


def test_the_autoscaler_s_query_gives_a_depth_for_each_replica(prometheus, pods):
    [rule] = yaml.safe_load((MONITORING / "prometheus-adapter.yaml").read_text())["rules"]["custom"]
    filled = {
        "Series": rule["seriesQuery"].partition("{")[0],
        "GroupBy": "instance",
        "LabelMatchers": 'job="bedside-cnn"',
    }
    series = prometheus.query(re.sub(r"<<\.(\w+)>>", lambda slot: filled[slot[1]], rule["metricsQuery"]))
    assert [one["metric"] for one in series] == [{"instance": pods["cnn"].metrics_address}]


def test_promtool_accepts_the_configuration_and_passes_the_alert_tests():
    run("promtool", "check", "config", MONITORING / "prometheus.yaml")
    run("promtool", "test", "rules", MONITORING / "alerts.test.yaml")


def test_every_alert_is_seen_to_fire_in_some_test():
    tests = yaml.safe_load((MONITORING / "alerts.test.yaml").read_text())["tests"]
    fired = {check["alertname"] for test in tests for check in test.get("alert_rule_test", ()) if check["exp_alerts"]}
    assert fired == {alert["alert"] for alert in ALERTS}
