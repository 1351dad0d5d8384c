# docker compose --file deploy/compose.yaml up --build, and then http://localhost:8080
name: sudoku
services:
  sudoku:
    build: ..
    read_only: true
    cap_drop: [ALL]
    security_opt: [no-new-privileges:true]
    restart: unless-stopped
    stop_grace_period: 30s
    deploy:
      replicas: 2
      resources:
        limits: {cpus: "2", memory: 1536m}  # each worker may be decoding the largest picture
  nginx:
    image: nginx:stable-alpine
    user: nginx
    read_only: true
    tmpfs: [/tmp]
    cap_drop: [ALL]
    security_opt: [no-new-privileges:true]
    restart: unless-stopped
    ports: ["8080:8080"]
    volumes: [./nginx.conf:/etc/nginx/nginx.conf:ro]
    depends_on:
      sudoku: {condition: service_healthy, restart: true}
