// Takes the first coprime pair from the golden ratio on.
#include <bits/stdc++.h>
using namespace std;

int main() {
    int n;
    cin >> n;
    int a = lround((n + 2) * 0.6180339887);
    while (gcd(a, n + 2) != 1) ++a;
    for (int b = n + 2 - a; a != b;) {
        cout << (a > b);
        (a > b ? a : b) -= min(a, b);
    }
    cout << '\n';
}
