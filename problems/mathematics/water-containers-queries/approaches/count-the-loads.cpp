// Finds how many loads of B would leave x in A, by the extended Euclidean algorithm, and tests
// that.
#include <bits/stdc++.h>
using namespace std;

int main() {
    int n;
    cin >> n;
    while (n--) {
        long long a, b, x;
        cin >> a >> b >> x;
        // Each amount equals its number of loads times b, modulo a.
        long long amount = a, loads = 0, next_amount = b, next_loads = 1;
        while (next_amount != 0) {
            const long long times = amount / next_amount;
            amount = exchange(next_amount, amount - times * next_amount);
            loads = exchange(next_loads, loads - times * next_loads);
        }
        loads = (loads * (x / amount) % a + a) % a;
        cout << (x == a || loads * b % a == x ? "YES" : "NO") << '\n';
    }
}
