# Small functions over lists, text, numbers and dictionaries. The agent sees `prompt` and `examples` only.
- id: count_rises
  prompt: Write a Python function count_rises(xs) that counts how many items of a list are greater than the item just before them.
  examples: ["assert count_rises([1, 3, 2, 5]) == 2"]
  tests:
    - assert count_rises([]) == 0
    - assert count_rises([4, 4, 4]) == 0
    - assert count_rises([1, 2, 3, 4, 5]) == 4
    - assert count_rises([9, 1, 2, 3]) == 2
    - assert count_rises([-3, -2, -5, 0, 0, 1]) == 3
  solution: |
    def count_rises(xs):
        return sum(b > a for a, b in zip(xs, xs[1:]))

- id: spread
  prompt: Write a Python function spread(xs) that returns the largest number of a list minus the smallest, or 0 for an empty list.
  examples: ["assert spread([4, 9, 6]) == 5"]
  tests:
    - assert spread([]) == 0
    - assert spread([7]) == 0
    - assert spread([-8, -2, -5]) == 6
    - assert spread([3, -4, 10, 0]) == 14
  solution: |
    def spread(xs):
        return max(xs) - min(xs) if xs else 0

- id: running_total
  prompt: Write a Python function running_total(xs) that returns a list whose item i is the sum of the items of xs up to and including i.
  examples: ["assert running_total([2, 5, 1]) == [2, 7, 8]"]
  tests:
    - assert running_total([]) == []
    - assert running_total([6]) == [6]
    - assert running_total([3, -3, 4, -10]) == [3, 0, 4, -6]
    - assert running_total([1, 1, 1, 1, 1]) == [1, 2, 3, 4, 5]
  solution: |
    def running_total(xs):
        return [sum(xs[: i + 1]) for i in range(len(xs))]

- id: drop_repeats
  prompt: Write a Python function drop_repeats(xs) that removes each item of a list that equals the item just before it.
  examples: ["assert drop_repeats([1, 1, 2, 2, 1]) == [1, 2, 1]"]
  tests:
    - assert drop_repeats([]) == []
    - assert drop_repeats([5, 5, 5, 5]) == [5]
    - assert drop_repeats([3, 4, 3, 4]) == [3, 4, 3, 4]
    - assert drop_repeats(['a', 'b', 'b', 'a', 'a']) == ['a', 'b', 'a']
  solution: |
    def drop_repeats(xs):
        return [x for i, x in enumerate(xs) if i == 0 or x != xs[i - 1]]

- id: batches
  prompt: Write a Python function batches(xs, size) that cuts a list into a list of lists of the given size. The last one may be shorter.
  examples: ["assert batches([1, 2, 3, 4], 2) == [[1, 2], [3, 4]]"]
  tests:
    - assert batches([], 3) == []
    - assert batches([1, 2, 3, 4, 5], 3) == [[1, 2, 3], [4, 5]]
    - assert batches([7, 8], 5) == [[7, 8]]
    - assert batches([7, 8], 1) == [[7], [8]]
  solution: |
    def batches(xs, size):
        return [xs[i : i + size] for i in range(0, len(xs), size)]

- id: runner_up
  prompt: Write a Python function runner_up(scores) that returns the second highest distinct value of a list, or None if there is none.
  examples: ["assert runner_up([4, 9, 9, 6]) == 6"]
  tests:
    - assert runner_up([]) is None
    - assert runner_up([3, 3]) is None
    - assert runner_up([-1, -7, -3]) == -3
    - assert runner_up([10, 2, 8, 8, 10]) == 8
    - assert runner_up([5, 1, 4, 2, 3]) == 4
  solution: |
    def runner_up(scores):
        distinct = sorted(set(scores))
        return distinct[-2] if len(distinct) > 1 else None

- id: shift_left
  prompt: Write a Python function shift_left(xs, k) that moves the first item of a non-empty list to its end, k times, and returns the result. k may exceed the length.
  examples: ["assert shift_left([1, 2, 3, 4], 1) == [2, 3, 4, 1]"]
  tests:
    - assert shift_left([1, 2, 3], 0) == [1, 2, 3]
    - assert shift_left([1, 2, 3], 2) == [3, 1, 2]
    - assert shift_left([1, 2, 3], 7) == [2, 3, 1]
    - assert shift_left([9], 4) == [9]
  solution: |
    def shift_left(xs, k):
        k %= len(xs)
        return xs[k:] + xs[:k]

- id: clamp_all
  prompt: Write a Python function clamp_all(xs, low, high) that returns the list with each number below low replaced by low, and each above high replaced by high.
  examples: ["assert clamp_all([1, 5, 9], 2, 8) == [2, 5, 8]"]
  tests:
    - assert clamp_all([], 0, 1) == []
    - assert clamp_all([-5, 0, 5], -1, 1) == [-1, 0, 1]
    - assert clamp_all([9, 3, 1, 4], 3, 4) == [4, 3, 3, 4]
    - assert clamp_all([1, 7], 2, 2) == [2, 2]
  solution: |
    def clamp_all(xs, low, high):
        return [min(max(x, low), high) for x in xs]

- id: positions_of
  prompt: Write a Python function positions_of(xs, value) that returns the list of all indexes at which value occurs in xs.
  examples: ["assert positions_of([4, 1, 4], 4) == [0, 2]"]
  tests:
    - assert positions_of([], 1) == []
    - assert positions_of([1, 2], 3) == []
    - assert positions_of([0, 0, 0], 0) == [0, 1, 2]
    - assert positions_of(['x', 'y', 'z', 'y'], 'y') == [1, 3]
  solution: |
    def positions_of(xs, value):
        return [i for i, x in enumerate(xs) if x == value]

- id: longest_streak
  prompt: Write a Python function longest_streak(days) that returns the length of the longest unbroken run of True in a list of booleans.
  examples: ["assert longest_streak([True, True, False, True]) == 2"]
  tests:
    - assert longest_streak([]) == 0
    - assert longest_streak([False, False, False]) == 0
    - assert longest_streak([True, False, True, True, True]) == 3
    - assert longest_streak([True]) == 1
  solution: |
    def longest_streak(days):
        best = run = 0
        for day in days:
            run = run + 1 if day else 0
            best = max(best, run)
        return best

- id: zigzag_sum
  prompt: Write a Python function zigzag_sum(xs) that returns the first number of a list minus the second, plus the third, minus the fourth, and so on. An empty list gives 0.
  examples: ["assert zigzag_sum([5, 2, 4]) == 7"]
  tests:
    - assert zigzag_sum([]) == 0
    - assert zigzag_sum([8]) == 8
    - assert zigzag_sum([1, 2, 3, 4]) == -2
    - assert zigzag_sum([-2, -3, 2, 7, 1]) == -3
  solution: |
    def zigzag_sum(xs):
        return sum(xs[::2]) - sum(xs[1::2])

- id: initials
  prompt: Write a Python function initials(name) that returns the first letter of each word in upper case, each followed by a dot.
  examples: ["assert initials('red green') == 'R.G.'"]
  tests:
    - assert initials('blue') == 'B.'
    - assert initials('north by north west') == 'N.B.N.W.'
    - assert initials('  Two   spaces ') == 'T.S.'
    - assert initials('') == ''
  solution: |
    def initials(name):
        return "".join(word[0].upper() + "." for word in name.split())

- id: mask_card
  prompt: Write a Python function mask_card(number) that replaces every character of a string except the last four with '*'.
  examples: ["assert mask_card('123456') == '**3456'"]
  tests:
    - assert mask_card('9876543210') == '******3210'
    - assert mask_card('1234') == '1234'
    - assert mask_card('12') == '12'
    - assert mask_card('11111') == '*1111'
  solution: |
    def mask_card(number):
        return "*" * (len(number) - 4) + number[-4:]

- id: to_camel
  prompt: Write a Python function to_camel(name) that turns a snake_case name into camelCase. The first word stays in lower case.
  examples: ["assert to_camel('max_loop') == 'maxLoop'"]
  tests:
    - assert to_camel('size') == 'size'
    - assert to_camel('time_to_live') == 'timeToLive'
    - assert to_camel('a_b_c') == 'aBC'
    - assert to_camel('') == ''
  solution: |
    def to_camel(name):
        first, *rest = name.split("_")
        return first + "".join(word.capitalize() for word in rest)

- id: mirror_words
  prompt: Write a Python function mirror_words(text) that reverses the letters of each word and keeps the words in their order. Words are separated by one space.
  examples: ["assert mirror_words('ab cde') == 'ba edc'"]
  tests:
    - assert mirror_words('') == ''
    - assert mirror_words('stone') == 'enots'
    - assert mirror_words('Tap the pot') == 'paT eht top'
    - assert mirror_words('x y z') == 'x y z'
  solution: |
    def mirror_words(text):
        return " ".join(word[::-1] for word in text.split(" "))

- id: file_suffix
  prompt: Write a Python function file_suffix(name) that returns the text after the last dot of a file name in lower case, or '' if the name has no dot.
  examples: ["assert file_suffix('photo.JPG') == 'jpg'"]
  tests:
    - assert file_suffix('Makefile') == ''
    - assert file_suffix('logs.tar.GZ') == 'gz'
    - assert file_suffix('draft.') == ''
    - assert file_suffix('a.py') == 'py'
  solution: |
    def file_suffix(name):
        return name.rsplit(".", 1)[1].lower() if "." in name else ""

- id: shortest_word
  prompt: Write a Python function shortest_word(text) that returns the shortest word of a text that has at least one word. On a tie it returns the first.
  examples: ["assert shortest_word('bring the ladder') == 'the'"]
  tests:
    - assert shortest_word('alone') == 'alone'
    - assert shortest_word('we go up') == 'we'
    - assert shortest_word('up we go') == 'up'
    - assert shortest_word('go up we') == 'go'
    - assert shortest_word('apples taste ok') == 'ok'
    - assert shortest_word('wide  gap') == 'gap'
  solution: |
    def shortest_word(text):
        return min(text.split(), key=len)

- id: sum_in_text
  prompt: Write a Python function sum_in_text(text) that adds up the whole numbers in a text. A number is a run of digits, and may touch letters.
  examples: ["assert sum_in_text('12 eggs, 3kg') == 15"]
  tests:
    - assert sum_in_text('') == 0
    - assert sum_in_text('none') == 0
    - assert sum_in_text('a1b22c333') == 356
    - assert sum_in_text('40 and 007') == 47
  solution: |
    import re

    def sum_in_text(text):
        return sum(int(digits) for digits in re.findall(r"\d+", text))

- id: differ_count
  prompt: Write a Python function differ_count(a, b) that counts the positions at which two strings of equal length differ.
  examples: ["assert differ_count('cold', 'cord') == 1"]
  tests:
    - assert differ_count('', '') == 0
    - assert differ_count('same', 'same') == 0
    - assert differ_count('abc', 'cab') == 3
    - assert differ_count('Tide', 'tidy') == 2
  solution: |
    def differ_count(a, b):
        return sum(x != y for x, y in zip(a, b))

- id: clock_text
  prompt: Write a Python function clock_text(seconds) that formats a number of seconds as minutes, a colon, and the remaining seconds with two digits.
  examples: ["assert clock_text(65) == '1:05'"]
  tests:
    - assert clock_text(0) == '0:00'
    - assert clock_text(59) == '0:59'
    - assert clock_text(600) == '10:00'
    - assert clock_text(3725) == '62:05'
  solution: |
    def clock_text(seconds):
        return f"{seconds // 60}:{seconds % 60:02d}"

- id: minutes_of_day
  prompt: Write a Python function minutes_of_day(clock) that turns a time written as 'HH:MM' into the number of minutes since midnight.
  examples: ["assert minutes_of_day('02:30') == 150"]
  tests:
    - assert minutes_of_day('00:00') == 0
    - assert minutes_of_day('00:09') == 9
    - assert minutes_of_day('12:00') == 720
    - assert minutes_of_day('23:59') == 1439
  solution: |
    def minutes_of_day(clock):
        hours, minutes = clock.split(":")
        return int(hours) * 60 + int(minutes)

- id: pages_needed
  prompt: Write a Python function pages_needed(items, per_page) that returns how many pages it takes to show a number of items when a page holds per_page of them.
  examples: ["assert pages_needed(11, 5) == 3"]
  tests:
    - assert pages_needed(0, 5) == 0
    - assert pages_needed(10, 5) == 2
    - assert pages_needed(1, 50) == 1
    - assert pages_needed(7, 1) == 7
  solution: |
    def pages_needed(items, per_page):
        return -(-items // per_page)

- id: digit_product
  prompt: Write a Python function digit_product(n) that multiplies the digits of a whole number n, where n >= 0.
  examples: ["assert digit_product(234) == 24"]
  tests:
    - assert digit_product(7) == 7
    - assert digit_product(105) == 0
    - assert digit_product(99) == 81
    - assert digit_product(0) == 0
  solution: |
    import math

    def digit_product(n):
        return math.prod(int(digit) for digit in str(n))

- id: next_multiple
  prompt: Write a Python function next_multiple(n, step) that returns the smallest multiple of step that is not less than n. step is positive.
  examples: ["assert next_multiple(13, 5) == 15"]
  tests:
    - assert next_multiple(20, 5) == 20
    - assert next_multiple(0, 4) == 0
    - assert next_multiple(1, 100) == 100
    - assert next_multiple(-7, 3) == -6
  solution: |
    def next_multiple(n, step):
        return n + -n % step

- id: halvings
  prompt: Write a Python function halvings(n) that returns how many times a positive whole number can be divided by 2 without a remainder.
  examples: ["assert halvings(24) == 3"]
  tests:
    - assert halvings(1) == 0
    - assert halvings(15) == 0
    - assert halvings(64) == 6
    - assert halvings(100) == 2
  solution: |
    def halvings(n):
        count = 0
        while n % 2 == 0:
            n //= 2
            count += 1
        return count

- id: parking_fee
  prompt: Write a Python function parking_fee(hours) for a whole number of hours. The first 2 hours are free, each further hour costs 3, and the fee is never more than 20.
  examples: ["assert parking_fee(5) == 9"]
  tests:
    - assert parking_fee(0) == 0
    - assert parking_fee(2) == 0
    - assert parking_fee(3) == 3
    - assert parking_fee(8) == 18
    - assert parking_fee(9) == 20
  solution: |
    def parking_fee(hours):
        return min(max(hours - 2, 0) * 3, 20)

- id: trimmed_mean
  prompt: Write a Python function trimmed_mean(xs) that returns the average of a list after one smallest and one largest number are left out. The list has at least three numbers.
  examples: ["assert trimmed_mean([1, 4, 6, 100]) == 5"]
  tests:
    - assert trimmed_mean([9, 1, 5]) == 5
    - assert trimmed_mean([2, 2, 2]) == 2
    - assert trimmed_mean([8, 1, 1, 8]) == 4.5
    - assert trimmed_mean([0, -10, 3, 50, 6]) == 3
  solution: |
    def trimmed_mean(xs):
        return (sum(xs) - min(xs) - max(xs)) / (len(xs) - 2)

- id: newer_version
  prompt: Write a Python function newer_version(a, b) that returns True if version a is newer than version b, and otherwise False. A version is three whole numbers joined by dots.
  examples: ["assert newer_version('1.10.0', '1.9.3') == True"]
  tests:
    - assert newer_version('1.2.3', '1.2.3') == False
    - assert newer_version('2.0.0', '1.99.99') == True
    - assert newer_version('0.9.9', '1.0.0') == False
    - assert newer_version('3.1.12', '3.1.2') == True
  solution: |
    def newer_version(a, b):
        return [int(n) for n in a.split(".")] > [int(n) for n in b.split(".")]

- id: add_stock
  prompt: Write a Python function add_stock(a, b) that merges two dictionaries of counts into a new one, adding the counts of a key that is in both.
  examples: ["assert add_stock({'nut': 2}, {'nut': 3, 'bolt': 1}) == {'nut': 5, 'bolt': 1}"]
  tests:
    - assert add_stock({}, {}) == {}
    - "assert add_stock({'a': 1}, {}) == {'a': 1}"
    - "assert add_stock({'a': 1, 'b': 2}, {'b': 5, 'c': 0}) == {'a': 1, 'b': 7, 'c': 0}"
    - |
      shelf = {'a': 1}
      add_stock(shelf, {'a': 1})
      assert shelf == {'a': 1}
  solution: |
    def add_stock(a, b):
        return {key: a.get(key, 0) + b.get(key, 0) for key in a | b}

- id: by_length
  prompt: Write a Python function by_length(words) that returns a dictionary from each word length to the list of words of that length, in their original order.
  examples: ["assert by_length(['to', 'sea', 'we']) == {2: ['to', 'we'], 3: ['sea']}"]
  tests:
    - assert by_length([]) == {}
    - "assert by_length(['b', 'a', 'b']) == {1: ['b', 'a', 'b']}"
    - "assert by_length(['', 'four']) == {0: [''], 4: ['four']}"
  solution: |
    def by_length(words):
        groups = {}
        for word in words:
            groups.setdefault(len(word), []).append(word)
        return groups

- id: top_keys
  prompt: Write a Python function top_keys(scores) that returns the sorted list of all keys of a dictionary that have its highest value. An empty dictionary gives [].
  examples: ["assert top_keys({'b': 3, 'c': 1, 'a': 3}) == ['a', 'b']"]
  tests:
    - assert top_keys({}) == []
    - "assert top_keys({'x': -2, 'y': -5}) == ['x']"
    - "assert top_keys({'q': 0, 'p': 0, 'r': 0}) == ['p', 'q', 'r']"
    - "assert top_keys({'a': 1, 'b': 2, 'c': 9}) == ['c']"
  solution: |
    def top_keys(scores):
        return sorted(key for key in scores if scores[key] == max(scores.values()))

- id: parse_settings
  prompt: Write a Python function parse_settings(text) that turns 'key=value' pairs separated by ';' into a dictionary of strings. An empty text gives {}.
  examples: ["assert parse_settings('a=1;b=on') == {'a': '1', 'b': 'on'}"]
  tests:
    - assert parse_settings('') == {}
    - "assert parse_settings('mode=fast') == {'mode': 'fast'}"
    - "assert parse_settings('x=;y=2;z=3') == {'x': '', 'y': '2', 'z': '3'}"
  solution: |
    def parse_settings(text):
        return dict(pair.split("=", 1) for pair in text.split(";") if pair)

- id: column_sums
  prompt: Write a Python function column_sums(rows) that returns the list of the sums of the columns of a table, given as a non-empty list of rows of equal length.
  examples: ["assert column_sums([[1, 2], [10, 20]]) == [11, 22]"]
  tests:
    - assert column_sums([[4, 5, 6]]) == [4, 5, 6]
    - assert column_sums([[1], [2], [3]]) == [6]
    - assert column_sums([[1, -1, 0], [2, -2, 5]]) == [3, -3, 5]
  solution: |
    def column_sums(rows):
        return [sum(column) for column in zip(*rows)]

- id: first_overdraft
  prompt: Write a Python function first_overdraft(balance, payments) that subtracts each payment from the balance in turn, and returns the index of the first payment that takes it below 0, or -1 if none does.
  examples: ["assert first_overdraft(10, [4, 5, 3, 1]) == 2"]
  tests:
    - assert first_overdraft(5, []) == -1
    - assert first_overdraft(5, [2, 3]) == -1
    - assert first_overdraft(0, [1, 1]) == 0
    - assert first_overdraft(7, [3, 3, 3]) == 2
  solution: |
    def first_overdraft(balance, payments):
        for i, payment in enumerate(payments):
            balance -= payment
            if balance < 0:
                return i
        return -1

- id: count_between
  prompt: Write a Python function count_between(xs, low, high) that counts the numbers of a list that lie between low and high, both included.
  examples: ["assert count_between([1, 4, 6, 9], 3, 7) == 2"]
  tests:
    - assert count_between([], 0, 9) == 0
    - assert count_between([2, 3, 4], 2, 4) == 3
    - assert count_between([5, 5, 6], 5, 5) == 2
    - assert count_between([-9, -2, 0, 8], -3, 1) == 2
  solution: |
    def count_between(xs, low, high):
        return sum(low <= x <= high for x in xs)

- id: long_words
  prompt: Write a Python function long_words(words, n) that returns the words of a list that have more than n characters, in order.
  examples: ["assert long_words(['a', 'house', 'on', 'hills'], 3) == ['house', 'hills']"]
  tests:
    - assert long_words([], 1) == []
    - assert long_words(['one', 'three'], 3) == ['three']
    - assert long_words(['zz', '', 'a', 'zz'], 0) == ['zz', 'a', 'zz']
  solution: |
    def long_words(words, n):
        return [word for word in words if len(word) > n]

- id: basket_total
  prompt: Write a Python function basket_total(lines) that takes a list of (price, quantity) pairs and returns the total cost.
  examples: ["assert basket_total([(3, 2), (10, 1)]) == 16"]
  tests:
    - assert basket_total([]) == 0
    - assert basket_total([(5, 0)]) == 0
    - assert basket_total([(2, 3), (2, 3), (1.5, 2)]) == 15
  solution: |
    def basket_total(lines):
        return sum(price * quantity for price, quantity in lines)

- id: not_in_other
  prompt: Write a Python function not_in_other(a, b) that returns the items of list a that are not in list b, keeping their order and any repeats.
  examples: ["assert not_in_other([1, 2, 3], [2]) == [1, 3]"]
  tests:
    - assert not_in_other([], [1]) == []
    - assert not_in_other([9, 1, 9], []) == [9, 1, 9]
    - assert not_in_other([4, 4, 7, 2], [4, 5]) == [7, 2]
  solution: |
    def not_in_other(a, b):
        return [x for x in a if x not in b]

- id: never_falls
  prompt: Write a Python function never_falls(xs) that returns True if no number of a list is smaller than the one before it, and otherwise False.
  examples: ["assert never_falls([1, 2, 5]) == True", "assert never_falls([2, 1]) == False"]
  tests:
    - assert never_falls([]) == True
    - assert never_falls([3, 3, 3]) == True
    - assert never_falls([-4, 2, 2, 7]) == True
    - assert never_falls([1, 5, 4, 9]) == False
    - assert never_falls([1, 2, 3, 0]) == False
  solution: |
    def never_falls(xs):
        return xs == sorted(xs)

- id: drop_empty
  prompt: Write a Python function drop_empty(record) that returns a copy of a dictionary without the keys whose value is None.
  examples: ["assert drop_empty({'a': 1, 'b': None}) == {'a': 1}"]
  tests:
    - assert drop_empty({}) == {}
    - "assert drop_empty({'x': None, 'y': None}) == {}"
    - "assert drop_empty({'n': 0, 's': '', 'z': None}) == {'n': 0, 's': ''}"
  solution: |
    def drop_empty(record):
        return {key: value for key, value in record.items() if value is not None}
