// Looks only between chairs 1 and n, and so misses the pair that they form.
#include <bits/stdc++.h>
using namespace std;

char colour(int chair) {
    cout << "? " << chair << endl;
    char reply;
    if (!(cin >> reply)) exit(0);
    return reply;
}

int main() {
    int n;
    cin >> n;
    const char first = colour(1);
    int low = 1, high = n;
    while (high - low > 1) {
        const int middle = (low + high) / 2;
        if ((colour(middle) == first) == (middle % 2 == 1)) {
            low = middle;
        } else {
            high = middle;
        }
    }
    cout << "! " << low << endl;
}
