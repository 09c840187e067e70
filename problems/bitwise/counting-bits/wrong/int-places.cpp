// Looks only at the places that an int has.
#include <bits/stdc++.h>
using namespace std;

int main() {
    long long n;
    cin >> n;
    long long ones = 0;
    for (long long bit = 1; bit <= INT_MAX; bit *= 2) {
        const long long periods = (n + 1) / (2 * bit), rest = (n + 1) % (2 * bit);
        ones += periods * bit + max(0LL, rest - bit);
    }
    cout << ones << '\n';
}
