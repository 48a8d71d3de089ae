# The only eight. `label` reads from source to target, `inverse_label` from target to source.
format: 1
types:
  - name: funds
    label: Funds
    inverse_label: Funded by
    description: The first memo budgets for something in the second.
  - name: authorizes
    label: Authorizes
    inverse_label: Authorized by
    description: The first memo approves an action in the second.
  - name: depends_on
    label: Depends on
    inverse_label: Needed by
    description: An action in the first memo needs an item in the second to be done.
  - name: same_project
    label: Same project as
    inverse_label: Same project as
    description: One named project is central to both memos.
  - name: references
    label: Cites
    inverse_label: Cited by
    description: The first memo explicitly cites the second.
  - name: precedes
    label: Comes before
    inverse_label: Follows
    description: >-
      The first memo's decision comes before the second's. In a recurring report, the first is the
      nearest earlier issue by reporting period.
  - name: assigned_to
    label: Assigns work to
    inverse_label: Given work by
    description: An action in the first memo is owned by the body behind the second.
  - name: conflicts_with
    label: Conflicts with
    inverse_label: Conflicts with
    description: The two memos' recommendations contradict each other.
