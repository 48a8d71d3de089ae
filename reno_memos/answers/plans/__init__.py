"""Computed answers: a small typed plan, run through fixed SQL templates."""

from reno_memos.answers.plans.plan import Plan, PlanError, check_plan, read_plan
from reno_memos.answers.plans.run import run_plan

__all__ = ["Plan", "PlanError", "check_plan", "read_plan", "run_plan"]
