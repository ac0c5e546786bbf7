low, high = 1, 100
while True:
    guess = (low + high) // 2
    print(guess, flush=True)
    reply = input()
    if reply == "yes":
        break
    low, high = (guess, high) if reply == "more" else (low, guess - 1)
