time: 2s
memory: 256m
subtasks:
  - id: 1
    score: 40
    type: min
    cases:
      - input: 01.in
        output: 01.out
      - input: 02.in
        output: 02.out
      - input: 03.in
        output: 03.out
      - input: 04.in
        output: 04.out
      - input: 05.in
        output: 05.out
      - input: 06.in
        output: 06.out
      - input: 07.in
        output: 07.out
      - input: 08.in
        output: 08.out
      - input: 09.in
        output: 09.out
  - id: 2
    score: 60
    type: min
    cases:
      - input: 10.in
        output: 10.out
      - input: 11.in
        output: 11.out
      - input: 12.in
        output: 12.out
      - input: 13.in
        output: 13.out
      - input: 14.in
        output: 14.out
      - input: 15.in
        output: 15.out
      - input: 16.in
        output: 16.out
      - input: 17.in
        output: 17.out
      - input: 18.in
        output: 18.out
      - input: 19.in
        output: 19.out
      - input: 20.in
        output: 20.out
      - input: 21.in
        output: 21.out
      - input: 22.in
        output: 22.out
      - input: 23.in
        output: 23.out
