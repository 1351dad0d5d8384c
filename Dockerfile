# BASE is any Debian image with Python 3.11 or later.
ARG BASE=python:3.13-slim

FROM ${BASE} AS build
RUN apt-get update && apt-get install --yes --no-install-recommends gcc libc6-dev \
    && if [ "$(command -v python3)" = /usr/bin/python3 ]; then \
        apt-get install --yes --no-install-recommends python3-dev python3-venv; fi
WORKDIR /source
COPY LICENSE MANIFEST.in README.md pyproject.toml requirements.lock setup.py ./
COPY service service
RUN python3 -m venv /opt/build && python3 -m venv --without-pip /opt/sudoku \
    && /opt/build/bin/pip install --constraint requirements.lock setuptools cython \
    && /opt/build/bin/pip wheel --no-build-isolation --no-deps --wheel-dir /wheels . \
    && /opt/build/bin/pip --python /opt/sudoku/bin/python install --constraint requirements.lock "$(echo /wheels/*.whl)[photo]" \
    && /opt/sudoku/bin/python -P -c "import service.scanning.reader" \
    && /opt/sudoku/bin/python -P -c "from service import engine; assert engine.in_use() == 'compiled'"

FROM ${BASE}
# For booklet titles: Latin, Greek and Cyrillic; Chinese, Japanese and Korean.
RUN apt-get update && apt-get install --yes --no-install-recommends fonts-dejavu-core fonts-wqy-microhei \
    && rm -rf /var/lib/apt/lists/*
COPY --from=build /opt/sudoku /opt/sudoku
ENV PATH=/opt/sudoku/bin:/usr/local/bin:/usr/bin:/bin
USER 10001:10001
EXPOSE 8000
HEALTHCHECK --interval=15s --timeout=5s --start-period=10s \
    CMD ["python", "-c", "import urllib.request as r; r.build_opener(r.ProxyHandler({})).open('http://127.0.0.1:8000/healthz', timeout=4)"]
CMD ["sudoku", "serve", "--host", "0.0.0.0", "--port", "8000"]
