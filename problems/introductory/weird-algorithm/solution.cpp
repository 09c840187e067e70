// Weird Algorithm: follow the rule, with 64 bits for the numbers on the way.
#include <bits/stdc++.h>
using namespace std;

int main() {
    long long n;
    cin >> n;
    while (n != 1) {
        cout << n << ' ';
        n = n % 2 == 0 ? n / 2 : 3 * n + 1;
    }
    cout << 1 << '\n';
}
