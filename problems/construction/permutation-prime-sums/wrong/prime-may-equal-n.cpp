// Takes the first prime that is at least the top number, which can give that the partner 0.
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
    vector<int> partner(n + 1);
    for (int top = n; top > 0;) {
        int prime = max(top, 2);
        while (!is_prime(prime)) ++prime;
        for (int i = prime - top; i <= top; ++i) partner[i] = prime - i;
        top = prime - top - 1;
    }
    for (int i = 1; i <= n; ++i) cout << i << ' ';
    cout << '\n';
    for (int i = 1; i <= n; ++i) cout << partner[i] << ' ';
    cout << '\n';
}
