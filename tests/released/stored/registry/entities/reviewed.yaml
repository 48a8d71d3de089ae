# Written by `reno-memos review`. Delete an entry to take that decision back.
format: 1
entities:
- id: puddle-advisory-board
  name: Puddle Advisory Board
  type: board
  confirmed: true
same_as:
- name: Lantern Division
  entity: public-works
