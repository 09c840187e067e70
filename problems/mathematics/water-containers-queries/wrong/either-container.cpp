// Lets the water end in whichever container is larger.
#include <bits/stdc++.h>
using namespace std;

int main() {
    int n;
    cin >> n;
    while (n--) {
        int a, b, x;
        cin >> a >> b >> x;
        cout << (x <= max(a, b) && x % gcd(a, b) == 0 ? "YES" : "NO") << '\n';
    }
}
