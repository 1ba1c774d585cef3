def clear(jobs, done):
    for job in jobs:
        if job in done:
            jobs.remove(job)
    return jobs
