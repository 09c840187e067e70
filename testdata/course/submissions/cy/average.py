print(sum(map(float, input().split())) / 2)
