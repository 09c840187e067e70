// Binary Subsequences: a string is a run of Euclid's algorithm on a + b = n + 2. O(n log n).
#include <bits/stdc++.h>
using namespace std;

// The subtractions that take (a, b) to (1, 0), or INT_MAX if they never do.
int subtractions(int a, int b) {
    int count = 0;
    while (a > 0) {
        count += b / a;
        b = exchange(a, b % a);
    }
    return b == 1 ? count : INT_MAX;
}

int main() {
    int n;
    cin >> n;
    pair best{INT_MAX, 0};
    for (int a = 1, b = n + 1; a < b; ++a, --b) best = min(best, {subtractions(a, b), a});
    for (int a = best.second, b = n + 2 - a; a != b;) {
        if (a > b) {
            cout << 0;
            a -= b;
        } else {
            cout << 1;
            b -= a;
        }
    }
    cout << '\n';
}
