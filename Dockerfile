FROM python:3.12-slim

RUN apt-get update \
    && apt-get install -y --no-install-recommends \
        fonts-dejavu-core fonts-noto-cjk libharfbuzz-subset0 libpango-1.0-0 libpangoft2-1.0-0 \
    && rm -rf /var/lib/apt/lists/* \
    && useradd --create-home --uid 10001 floorjudge \
    && install -d -o floorjudge /data

# The second file pins the PostgreSQL driver. Nothing else in it is installed.
COPY requirements.txt requirements-dev.txt /src/
RUN pip install --no-cache-dir -r /src/requirements.txt -c /src/requirements-dev.txt "psycopg[binary]"
COPY . /src/
RUN pip install --no-cache-dir --no-deps /src && rm -rf /src

USER floorjudge
ENV DJANGO_SETTINGS_MODULE=floorjudge.settings FLOORJUDGE_DATA=/data PYTHONUNBUFFERED=1
EXPOSE 8000
CMD ["floorjudge", "serve", "--host", "0.0.0.0"]
