from foundation.jobs.running import Done, Run, job_task
from judge.rulings.official import loading


@job_task(loading.LOAD_UPLOAD)
def load_upload(run: Run, name: str, path: str) -> Done:
    return Done(loading.load_upload(run.job.started_by, name, run.read_upload(path)))
