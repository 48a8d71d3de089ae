format: 1
operation: total
series: [Kite permit fees]
start: 2026-04-01
end: 2026-04-30
