// Also takes pairs that have a common factor.
#include <bits/stdc++.h>
using namespace std;

int subtractions(int a, int b) {
    int count = 0;
    while (a > 0) {
        count += b / a;
        b = exchange(a, b % a);
    }
    return count;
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
