"""Judge machine-learning models: splits, confusion matrices, curves, 1R and stepwise selection.

Every other module is exported from a notebook under `nbs/`, and is edited there.
"""

__version__ = "0.1.0"

from .api.cutoffs import BestCutoff as BestCutoff
from .api.cutoffs import best_cutoff as best_cutoff
from .api.cutoffs import cutoff_table as cutoff_table
from .api.partition import create_data_partition as create_data_partition
from .api.predictive import predictive_values as predictive_values
from .api.splits import folds as folds
from .api.splits import split as split
from .support.catalogue import datasets as datasets
from .support.catalogue import load as load
from .support.notices import Notice as Notice
from .support.reading.tables import read_table as read_table
