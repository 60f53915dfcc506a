services:
  menagerie:
    build: .
    env_file: .env
    environment:
      DATABASE_PATH: /data/menagerie.db
    volumes:
      - data:/data
    init: true
    stop_grace_period: 30s
    # Docker cannot spare one exit code, so the tries are few: a crash loop costs the bot its token.
    restart: on-failure:5

volumes:
  data:
