from agentbench import LLM
from agentbench.agents import extract_code


async def fix(task, write=True):
    code = task.workspace.read("ledger.py")
    reply = await LLM().aask(f"{task.prompt}\n\n{code}\nReply with only the corrected code, in a code block.")
    if write:
        task.workspace.write("ledger.py", extract_code(reply))
    ran = task.workspace.run("python -B -c 'import ledger; print(ledger.balance(5, 2))' > balance.txt; pwd")
    return f"{task.workspace.read('balance.txt').strip()}, exit status {ran.exit_code}"
