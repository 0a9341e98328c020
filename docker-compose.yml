# FLOORJUDGE_DOMAIN=judge.example.org POSTGRES_PASSWORD=... docker compose up --detach
# The link that creates the first account is in `docker compose logs web`.

x-floorjudge: &floorjudge
  build: .
  init: true
  restart: unless-stopped
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  environment:
    DATABASE_URL: postgres://floorjudge@postgres/floorjudge
    PGPASSWORD: ${POSTGRES_PASSWORD:?Choose a database password}
    REDIS_URL: redis://redis/0
    FLOORJUDGE_URL: https://${FLOORJUDGE_DOMAIN:?Give the site's host name}
  volumes:
    - data:/data # generated files, and the secret key that the first start makes
  depends_on:
    migrate: { condition: service_completed_successfully }
    redis: { condition: service_healthy }

services:
  # The only service that can be reached from outside.
  proxy:
    image: caddy:2
    restart: unless-stopped
    environment:
      FLOORJUDGE_DOMAIN: ${FLOORJUDGE_DOMAIN:?Give the site's host name}
    ports: ["80:80", "443:443"]
    volumes:
      - ./deploy/Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data
    depends_on:
      web: { condition: service_healthy }
    healthcheck:
      test: [CMD, wget, -q, --spider, "http://127.0.0.1:2080/"]
      interval: 10s

  migrate:
    <<: *floorjudge
    command: floorjudge migrate
    restart: "no"
    depends_on:
      postgres: { condition: service_healthy }
      redis: { condition: service_healthy }

  web:
    <<: *floorjudge
    command: floorjudge serve --host 0.0.0.0
    healthcheck:
      test: [CMD, python, -c, "import urllib.request as r; r.urlopen('http://127.0.0.1:8000/healthz')"]
      interval: 5s
      start_period: 60s

  worker:
    <<: *floorjudge
    command: celery -A floorjudge.celery worker -Q default -n default@floorjudge --concurrency 2
    healthcheck: &worker-health
      test: [CMD, celery, -A, floorjudge.celery, inspect, ping, -t, "10", -d, default@floorjudge]
      interval: 60s
      timeout: 30s
      start_period: 60s

  print-worker:
    <<: *floorjudge
    command: celery -A floorjudge.celery worker -Q printing -n printing@floorjudge --concurrency 2
    cpu_shares: 128 # pages and pairing come first
    healthcheck:
      <<: *worker-health
      test: [CMD, celery, -A, floorjudge.celery, inspect, ping, -t, "10", -d, printing@floorjudge]

  postgres:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: floorjudge
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?Choose a database password}
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      test: [CMD, pg_isready, -h, 127.0.0.1, -U, floorjudge]
      interval: 5s

  # Jobs are rows in PostgreSQL, so Redis holds nothing that needs keeping.
  redis:
    image: redis:7
    restart: unless-stopped
    command: [redis-server, --save, ""]
    healthcheck:
      test: [CMD, redis-cli, ping]
      interval: 5s

volumes:
  certificates:
  data:
  postgres:
