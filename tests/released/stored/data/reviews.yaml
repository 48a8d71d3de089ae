# Written by `reno-memos review`. Delete an entry to take that decision back.
format: 1
relations:
- source: MAY-002
  target: JUL-002
  type: precedes
  verdict: reject
  reason: JUL-002 is the next update on Café Fountain Repair.
- source: MAY-001
  target: JUN-001
  type: precedes
  verdict: accept
  reason: In the series Kite Permits Report, the issue of April 2026 is the nearest loaded one before that of May
    2026.
rejected_names:
- name: Heron Park
categories:
- memo: JUN-003
  category: Works
findings:
- id: discrepancy-ca621d05b8
  verdict: reject
  text: Kite permit fees in May 2026 is $980 in the memo of June 4, 2026, but $1,480 in the memo of July 7, 2026.
- id: deadline_slip-7e4f3c3587
  verdict: reject
  text: Public Works will install the new pump. The deadline moved from June 30, 2026 in the memo of May 14, 2026
    to September 30, 2026 in the memo of July 9, 2026.
- id: overdue-0159dd941c
  verdict: reject
  text: 'The Bench Painting memo of December 9, 2025 says: “Staff will repaint the benches by March 31, 2026”. No
    later memo through July 9, 2026 mentions it.'
