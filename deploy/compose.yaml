# The four services, Redis, Prometheus and Grafana on one machine. See docs/operator/deploying.md, "Docker Compose".
name: bedside

x-locked: &locked
  restart: unless-stopped
  read_only: true
  tmpfs: [/tmp]
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]

x-service: &service
  <<: *locked
  image: bedside:0.1.0
  pull_policy: never
  stop_grace_period: 15s

x-every-service: &every-service
  BEDSIDE_HOST: 0.0.0.0
  BEDSIDE_METRICS_PORT: "9464"
  # A name with no value is passed on from deploy/.env or the shell, if it is set there.
  BEDSIDE_CASES:
  BEDSIDE_RELOAD:
  BEDSIDE_LOG_LEVEL:
  BEDSIDE_SHUTDOWN_GRACE:
  OTEL_EXPORTER_OTLP_ENDPOINT:
  OTEL_EXPORTER_OTLP_PROTOCOL:
  OTEL_EXPORTER_OTLP_HEADERS:
  OTEL_TRACES_SAMPLER:
  OTEL_TRACES_SAMPLER_ARG:

# The back ends get their settings by name, since deploy/.env also holds the gateway's secrets.
x-every-back-end: &every-back-end
  <<: *every-service
  BEDSIDE_MAX_QUEUE:
  BEDSIDE_MAX_CONNECTION_AGE:
  BEDSIDE_CACHED_VERSIONS:

services:
  gateway:
    <<: *service
    build: ..
    pull_policy: build
    command: [bedside, serve, gateway]
    env_file: [{path: .env, required: false}]
    environment: # These win over the file.
      <<: *every-service
      GRAFANA_PASSWORD: ""
      BEDSIDE_PORT: "8000"
      BEDSIDE_CNN_TARGET: dns:///cnn:50051
      BEDSIDE_BRIDGE_TARGET: dns:///chatscript:50051
      BEDSIDE_CHOOSER_TARGET: dns:///chooser:50051
      BEDSIDE_REDIS_URL: ${BEDSIDE_REDIS_URL:-redis://:${REDIS_PASSWORD:?set it in deploy/.env}@redis:6379}
      BEDSIDE_ADMIN_KEY: ${BEDSIDE_ADMIN_KEY:?set it in deploy/.env}
    ports: ["${BEDSIDE_PUBLISH:-127.0.0.1:8000}:8000"]
    healthcheck:
      test: [CMD, python, -c, "import urllib.request as http; http.urlopen('http://127.0.0.1:8000/readyz')"]
      interval: 10s
      timeout: 5s
      start_period: 60s
    depends_on:
      redis: {condition: service_healthy}
      cnn: {condition: service_started}
      chatscript: {condition: service_started}
      chooser: {condition: service_started}

  cnn:
    <<: *service
    command: [bedside, serve, cnn]
    environment: *every-back-end

  chatscript:
    <<: *service
    command: [bedside, serve, chatscript]
    environment:
      <<: *every-back-end
      BEDSIDE_CHATSCRIPT_ADDRESS:
      BEDSIDE_CHATSCRIPT_DEADLINE:
      BEDSIDE_CHATSCRIPT_MAX_VOLLEYS:
      BEDSIDE_CHATSCRIPT_MAX_REPLY:
      BEDSIDE_CHATSCRIPT_CHECK_INTERVAL:

  chooser:
    <<: *service
    command: [bedside, serve, chooser]
    environment: *every-back-end

  redis:
    <<: *locked
    image: redis:7.2
    user: redis
    command: [
      redis-server,
      --requirepass, "${REDIS_PASSWORD:?set it in deploy/.env}",
      --dir, /data,
      --appendonly, "yes",
      --appendfsync, always,
      --save, "",
      --maxmemory, "${REDIS_MAXMEMORY:-1gb}",
      --maxmemory-policy, noeviction,
    ]
    environment:
      REDISCLI_AUTH: ${REDIS_PASSWORD:?set it in deploy/.env}
    volumes: ["redis:/data"]
    healthcheck:
      test: [CMD, redis-cli, -e, ping]
      interval: 2s
      timeout: 3s
      start_period: 60s

  prometheus:
    <<: *locked
    image: prom/prometheus:v3.5.0
    volumes:
      - ./monitoring/prometheus.yaml:/etc/prometheus/prometheus.yml:ro
      - ./monitoring/alerts.yaml:/etc/prometheus/alerts.yaml:ro
      - prometheus:/prometheus
    ports: ["127.0.0.1:9090:9090"]

  grafana:
    <<: *locked
    image: grafana/grafana:12.1.0
    environment:
      GF_SECURITY_ADMIN_PASSWORD: ${GRAFANA_PASSWORD:?set it in deploy/.env}
      GF_ANALYTICS_REPORTING_ENABLED: "false"
      GF_DASHBOARDS_DEFAULT_HOME_DASHBOARD_PATH: /etc/grafana/dashboards/bedside.json
    volumes:
      - ./monitoring/grafana/datasource.yaml:/etc/grafana/provisioning/datasources/bedside.yaml:ro
      - ./monitoring/grafana/provider.yaml:/etc/grafana/provisioning/dashboards/bedside.yaml:ro
      - ./monitoring/grafana/dashboard.json:/etc/grafana/dashboards/bedside.json:ro
      - grafana:/var/lib/grafana
    ports: ["127.0.0.1:3000:3000"]

volumes:
  redis:
  prometheus:
  grafana:
