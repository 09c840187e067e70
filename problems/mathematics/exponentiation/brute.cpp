// Brute force: multiplies by a, b times.
#include <bits/stdc++.h>

#include "brute.hpp"
using namespace std;

int main() {
    int n;
    cin >> n;
    toolkit::give_up_if(n > 1000);
    while (n--) {
        long long a, b, result = 1;
        cin >> a >> b;
        toolkit::give_up_if(b > 100'000);
        while (b--) result = result * a % 1'000'000'007;
        cout << result << '\n';
    }
}
