// Reasons that every sum must be odd, and forgets the prime 2.
#include <bits/stdc++.h>
using namespace std;

bool is_prime(int number) {
    for (int divisor = 2; divisor * divisor <= number; ++divisor) {
        if (number % divisor == 0) return false;
    }
    return true;
}

int main() {
    ios::sync_with_stdio(false);
    int n;
    cin >> n;
    if (n % 2 == 1) {
        cout << "IMPOSSIBLE\n";
        return 0;
    }
    vector<int> partner(n + 1);
    for (int top = n; top > 0;) {
        int prime = top + 1;
        while (!is_prime(prime)) ++prime;
        for (int i = prime - top; i <= top; ++i) partner[i] = prime - i;
        top = prime - top - 1;
    }
    for (int i = 1; i <= n; ++i) cout << i << ' ';
    cout << '\n';
    for (int i = 1; i <= n; ++i) cout << partner[i] << ' ';
    cout << '\n';
}
