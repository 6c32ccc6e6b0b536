FROM python:3.11-slim
COPY . /src
RUN pip install --no-cache-dir --constraint /src/constraints.txt "/src[redis]"
# A Hugging Face Space runs as user 1000, and keeps /data if it has persistent storage.
RUN useradd --create-home --uid 1000 trustgym && install --directory --owner trustgym /data
USER 1000
ENV TRUSTGYM_STORE=/data/episodes.db
ENV TRUSTGYM_ADVERSARY=rules
EXPOSE 7860
# Whoever can reach the port may play, unless TRUSTGYM_TOKEN is set.
CMD ["trustgym", "serve", "--http", "--host", "0.0.0.0", "--port", "7860", "--public"]
