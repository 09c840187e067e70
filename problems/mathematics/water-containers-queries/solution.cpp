// Water Containers Queries: A can hold exactly the multiples of gcd(a, b) that fit in it.
#include <bits/stdc++.h>
using namespace std;

int main() {
    int n;
    cin >> n;
    while (n--) {
        int a, b, x;
        cin >> a >> b >> x;
        cout << (x <= a && x % gcd(a, b) == 0 ? "YES" : "NO") << '\n';
    }
}
