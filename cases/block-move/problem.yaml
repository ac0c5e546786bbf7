problem_format_version: 2025-09
type: scoring
name: Block Move
uuid: 94721d73-7a7c-4a35-8f8b-90b2e1f5c530
source:
  name: Programmers 60063, 블록 이동하기
  url: https://school.programmers.co.kr/learn/courses/30/lessons/60063
limits:
  time_limit: 10
  memory: 1024
  output: 8
