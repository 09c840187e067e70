// Always cuts off the largest square.
#include <bits/stdc++.h>
using namespace std;

int main() {
    int a, b, cuts = 0;
    for (cin >> a >> b; a != b; ++cuts) {
        if (a < b) swap(a, b);
        a -= b;
    }
    cout << cuts << '\n';
}
