problem_format_version: 2025-09
type: scoring
name: Wallpaper
uuid: 6fbc735b-18ae-4bf8-aac6-8406475e4cd5
source:
  name: Programmers 161990, 바탕화면 정리
  url: https://school.programmers.co.kr/learn/courses/30/lessons/161990
limits:
  time_limit: 10
  memory: 1024
  output: 8
