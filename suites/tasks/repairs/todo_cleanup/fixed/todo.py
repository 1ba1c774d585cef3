def clear(jobs, done):
    for job in list(jobs):
        if job in done:
            jobs.remove(job)
    return jobs
