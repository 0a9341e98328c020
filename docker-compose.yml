# POSTGRES_PASSWORD=... FLOORJUDGE_URL=http://host:8000 docker compose up
# The link that creates the first account is in `docker compose logs web`.

x-floorjudge: &floorjudge
  build: .
  restart: unless-stopped
  environment:
    DATABASE_URL: postgres://floorjudge@postgres/floorjudge
    PGPASSWORD: ${POSTGRES_PASSWORD:?Choose a database password}
    REDIS_URL: redis://redis/0
    FLOORJUDGE_URL: ${FLOORJUDGE_URL:-http://localhost:8000}
  volumes:
    - data:/data

services:
  web:
    <<: *floorjudge
    ports:
      - "8000:8000"
    depends_on:
      postgres: { condition: service_healthy }
      redis: { condition: service_healthy }
    healthcheck:
      test: [CMD, python, -c, "import urllib.request as r; r.urlopen('http://127.0.0.1:8000/healthz')"]
      interval: 5s
      start_period: 60s

  # The web service migrates the database, so workers wait for it.
  worker: &worker
    <<: *floorjudge
    command: celery -A floorjudge.celery worker -Q default --concurrency 2
    depends_on:
      web: { condition: service_healthy }

  print-worker:
    <<: *worker
    command: celery -A floorjudge.celery worker -Q printing --concurrency 2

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

  redis:
    image: redis:7
    restart: unless-stopped
    healthcheck:
      test: [CMD, redis-cli, ping]
      interval: 5s

volumes:
  data:
  postgres:
