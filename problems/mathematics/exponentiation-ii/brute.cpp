// Brute force: raises a to the power b, c times over, one multiplication at a time.
#include <bits/stdc++.h>

#include "brute.hpp"
using namespace std;

int main() {
    int n;
    cin >> n;
    toolkit::give_up_if(n > 1000);
    while (n--) {
        long long a, b, c;
        cin >> a >> b >> c;
        toolkit::give_up_if((b + 1) * c > 100'000);
        while (c--) {
            long long raised = 1;
            for (int i = 0; i < b; ++i) raised = raised * a % 1'000'000'007;
            a = raised;
        }
        cout << a << '\n';
    }
}
