// Follows the recurrence. O(n).
#include <bits/stdc++.h>
using namespace std;

int main() {
    long long n;
    cin >> n;
    int current = 0, next = 1;
    while (n--) current = exchange(next, (current + next) % 1'000'000'007);
    cout << current << '\n';
}
