# Hints about recurring reports. None is needed: a report is recognized from its titles alone.
#   name    what readers see
#   titles  the titles that it has gone under, without dates; list them where a report was renamed
#   label   what the names of its figures start with; "" for nothing
format: 1
reports:
  - name: Weekly Reports
    titles:
      - Weekly Reports Public Records Requests, Media Requests, and Code Enforcement Service Requests
      - Weekly Reports
    label: Weekly
  - name: Clean and Safe Team Homeless Actions and Outcomes
    titles:
      - Citywide Unsheltered Community Outreach, Services, and Outcomes
      - Clean and Safe Outreach and Operations Outcomes
    label: Clean and Safe
  - name: Monthly Rental and Deposit Assistance Program Update
    titles: [Monthly Housing Assistance Update]
  - name: Reno Seniors EngAGED Quarterly Update
    titles: [Quarterly Senior Engagement Updates]
    label: Seniors EngAGED
  - name: Monthly Investment Report
    titles: [Monthly Investment Report and Market Update]
  - name: Reno Direct & Service Requests Report
    label: Reno Direct
  - name: Monthly Economic Update
    label: ""
  - name: Quarterly Financial Report
    label: ""
  - name: City of Reno Boards and Commissions Vacancy Report
    label: Boards and commissions
