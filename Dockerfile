# docker build -t trocar:0.1.0 .                      the CPU image
# docker build -t trocar:0.1.0-gpu --target gpu .     with TensorRT

FROM python:3.11.15-slim-bookworm AS base

ENV PATH=/opt/trocar/bin:$PATH \
    PIP_DISABLE_PIP_VERSION_CHECK=1 \
    TROCAR_HOST=0.0.0.0 \
    TROCAR_JOURNAL=/var/lib/trocar/journal.sqlite3 \
    TROCAR_ENGINE_CACHE=/var/cache/trocar/engines \
    HOME=/var/cache/trocar

RUN useradd --uid 10001 --no-log-init --home-dir /var/cache/trocar trocar \
    && install -d -o trocar -g trocar -m 700 /var/lib/trocar /var/cache/trocar

COPY deploy/healthcheck.py /opt/healthcheck.py

WORKDIR /var/lib/trocar

VOLUME ["/var/lib/trocar", "/var/cache/trocar"]

EXPOSE 8000 50051

# The start period covers the first build of the TensorRT engines. The first success ends it.
HEALTHCHECK --interval=10s --timeout=5s --start-period=15m \
    CMD ["python", "/opt/healthcheck.py"]

# It refuses to start without TROCAR_API_KEY, since it listens beyond loopback.
ENTRYPOINT ["trocar"]

CMD ["serve"]

# CUDA and TensorRT come as wheels, and the NVIDIA Container Toolkit adds the driver, so one base serves both images.
FROM base AS gpu

# Named, so that a container that got no GPU fails rather than serving from the CPU.
ENV NVIDIA_DRIVER_CAPABILITIES=compute,utility \
    TROCAR_BACKEND=tensorrt

RUN --mount=type=bind,target=/src \
    python -m venv /opt/trocar \
    && pip install --no-cache-dir "/src[tensorrt]"

# A number, so that Kubernetes can tell that it is not root.
USER 10001:10001

FROM base AS cpu

RUN --mount=type=bind,target=/src \
    python -m venv /opt/trocar \
    && pip install --no-cache-dir /src

USER 10001:10001
