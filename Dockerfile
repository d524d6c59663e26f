FROM python:3.13-slim

ENV NUMBA_CACHE_DIR=/home/warsim/engine \
    STREAMLIT_SERVER_ADDRESS=0.0.0.0 \
    STREAMLIT_SERVER_HEADLESS=true \
    STREAMLIT_SERVER_PORT=8501 \
    WARSIM_CPU_LIMIT=120

COPY . /source
RUN pip install --no-cache-dir /source && useradd --create-home warsim
USER warsim
WORKDIR /home/warsim

# Compile the engine now, so that the first visitor does not wait for it.
RUN warsim run --games 1 && warsim replay --max-rounds 2 \
    && warsim run --games 1 --players 3 && warsim replay --max-rounds 2 --players 3

EXPOSE 8501
HEALTHCHECK --start-period=20s CMD ["python", "-c", "import os, urllib.request as web; \
prefix = os.getenv('STREAMLIT_SERVER_BASE_URL_PATH', '').strip('/'); \
path = f'{prefix}/_stcore/health'.lstrip('/'); port = os.environ['STREAMLIT_SERVER_PORT']; \
web.build_opener(web.ProxyHandler({})).open(f'http://127.0.0.1:{port}/{path}', timeout=10)"]
ENTRYPOINT ["warsim"]
