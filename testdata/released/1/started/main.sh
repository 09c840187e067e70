read n; p=1
while [ $((2 * p)) -le $n ]; do p=$((2 * p)); done
echo $((2 * (n - p) + 1))
