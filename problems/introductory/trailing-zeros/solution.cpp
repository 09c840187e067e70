// Trailing Zeros: count the multiples of 5, 25, 125 and so on. O(log n).
#include <bits/stdc++.h>
using namespace std;

int main() {
    int n;
    cin >> n;
    int zeros = 0;
    for (long long power = 5; power <= n; power *= 5) zeros += n / power;
    cout << zeros << '\n';
}
